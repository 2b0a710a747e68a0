cmake_minimum_required(VERSION 3.16)
project(pong LANGUAGES C)

# The hint is where kado was when this folder was made. One on PATH is found too.
# HINTS は、このフォルダーを作ったときの kado の場所です。PATH にある kado も見つかります。
find_package(kado REQUIRED HINTS [=[/opt/kadobounce]=])

add_compile_options(-Wall)

# Builds kado-pong, the name that `kado play` runs. Add more .c files after pong.c.
# kado-pong を作ります (`kado play` はこの名前を使います)。.c ファイルは pong.c の後に足せます。
kado_add_lesson(pong pong.c)
