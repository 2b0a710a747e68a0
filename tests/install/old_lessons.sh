# A release's own lessons stand for those that people wrote with it. Sourced after uses.sh.

# use_old_release PREFIX CHECKOUT COMMIT LESSONS: built on that package, the sources of the release's
# lessons give the CSV that the release gives, and a folder that the release made still works.
use_old_release() (
    if ! git -C "$2" cat-file -e "$3^{commit}" 2>/dev/null; then
        echo "SKIPPED: this checkout does not hold $3"
        exit
    fi
    mkdir -p "$3/release" "$3/on-package"
    cd "$3"
    git -C "$2" archive "$3" | tar -C release -xf -
    quietly cmake -S release -B release/build -G Ninja -DKADO_BUILD_TESTS=OFF -DCMAKE_BUILD_TYPE=None
    quietly cmake --build release/build --parallel "$(nproc)"

    cp -r release/demos release/cmake "$install_tests/old-lessons/CMakeLists.txt" on-package
    quietly cmake -S on-package -B on-package/build -G Ninja -DCMAKE_PREFIX_PATH="$1"
    quietly cmake --build on-package/build --parallel "$(nproc)"

    local program count=0 options=(--headless --steps 600 --autoplay --seed 5 --csv)
    for program in on-package/build/bin/kado-*; do
        quietly "release/build/bin/${program##*/}" "${options[@]}" then.csv
        quietly "$program" "${options[@]}" today.csv --screenshot today.png
        cmp then.csv today.csv || fail "${program##*/} does not give the CSV of $3"
        count=$((count + 1))
    done
    holds "$count == $4"

    quietly release/build/bin/kado new folder
    cp "$2"/tests/launcher/answers/0[1-9]-*.c folder/exercises
    quietly "$1/bin/kado" check folder distance
    quietly "$1/bin/kado" play folder "${options[@]}" game.csv
    quietly "$1/bin/kado" update folder
)

use_old_lessons() {
    use_old_release "$1" "$2" ed1d26b 12 # 1.0
    use_old_release "$1" "$2" 20ccb20 18 # 1.1
}
