# cmake --install gives a tree that works after being moved.
tests=$(cd "$(dirname "$0")/.." && pwd)
source "$tests/support/common.sh"
source "$tests/install/uses.sh"
build=$(dirname "$1")
prefix="$PWD/別の 場所/kado"

quietly cmake --install "$build" --prefix "$PWD/first"
mkdir "$(dirname "$prefix")"
mv first "$prefix"
! grep -rIlF -e "$PWD/first" -e "$build" -e "$(dirname "$tests")/" "$prefix" ||
    fail "those files name a place that the tree has left"

use_core "$prefix"
use_lessons "$prefix"
use_students_folder "$prefix"
