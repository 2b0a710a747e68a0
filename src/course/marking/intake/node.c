#include "node.h"

#include "names.h"

#include <string.h>

const char *node_entry(Node node, int index)
{
    return node.names->entries[index].name;
}

Phrase node_name(Node node)
{
    const char *name = node_entry(node, node.first) + node.start;
    return text_print("%.*s", (int)strcspn(name, "/"), name);
}

Path node_path(Node node)
{
    return path_print("%.*s", (int)node.length, node_entry(node, node.first));
}

bool node_is_folder(Node node)
{
    return node.length == 0 || node_entry(node, node.first)[node.length - 1] == '/';
}

bool node_is_container(Node node)
{
    return node_is_folder(node) || name_kind(node_name(node).text) == ZIP;
}

Node node_child(Node parent, int index)
{
    while (index < parent.end && !node_entry(parent, index)[parent.length])
        index++;
    Node child = {parent.names, index, index, parent.length, .depth = parent.depth + 1};
    if (index == parent.end)
        return child;
    const char *name = node_entry(parent, index);
    child.length = parent.length + strcspn(name + parent.length, "/");
    child.length += name[child.length] == '/';
    child.end++;
    while (node_is_folder(child) && child.end < parent.end &&
           strncmp(node_entry(parent, child.end), name, child.length) == 0)
        child.end++;
    return child;
}
