# The lessons of release 1.0 stand for those that people have written. Sourced after uses.sh.
release_1_0=ed1d26b

# use_old_lessons PREFIX CHECKOUT: on that package, their sources give the CSV that 1.0 gives.
use_old_lessons() {
    if ! git -C "$2" cat-file -e "$release_1_0^{commit}" 2>/dev/null; then
        echo "SKIPPED: this checkout does not hold release 1.0"
        return
    fi
    mkdir release on-package
    git -C "$2" archive $release_1_0 | tar -C release -xf -
    quietly cmake -S release -B release/build -DKADO_BUILD_TESTS=OFF -DCMAKE_BUILD_TYPE=Debug
    quietly cmake --build release/build --parallel "$(nproc)"

    cp -r release/demos release/cmake "$install_tests/old-lessons/CMakeLists.txt" on-package
    quietly cmake -S on-package -B on-package/build -DCMAKE_PREFIX_PATH="$1"
    quietly cmake --build on-package/build --parallel "$(nproc)"

    local program count=0 options=(--headless --steps 600 --autoplay --seed 5 --csv)
    for program in release/build/bin/kado-*; do
        quietly "$program" "${options[@]}" then.csv
        quietly "on-package/build/bin/${program##*/}" "${options[@]}" today.csv --screenshot today.png
        cmp then.csv today.csv || fail "${program##*/} does not give 1.0's CSV"
        count=$((count + 1))
    done
    holds "$count == 12"
}
