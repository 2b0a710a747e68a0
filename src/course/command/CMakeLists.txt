kado_add_layer(command launch.c request.c self.c USES kado_text)
