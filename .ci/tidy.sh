# tidy OPTIONS...: clang-tidy, on all cores, for each file that is named on standard input.
#
# The analyser follows the paths through a function until it has seen max-nodes states. Its own limit,
# 225000, takes five times as long; KADO_ANALYSER_NODES=225000 asks for that.
tidy() {
    xargs -P "$(nproc)" -n 8 clang-tidy --quiet \
        --extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes="${KADO_ANALYSER_NODES:-20000}"} \
        "$@" 2>&1 | { grep -v ' generated\.$' || true; }
}
