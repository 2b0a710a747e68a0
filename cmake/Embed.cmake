# Run as a script: writes the files in SOURCES to OUTPUT, as the zero-ended byte array NAME.
set(bytes "")
foreach(source IN LISTS SOURCES)
    file(READ "${source}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," hex "${hex}")
    string(REPLACE "0x0a," "0x0a,\n" hex "${hex}")
    string(APPEND bytes "${hex}")
endforeach()
file(WRITE "${OUTPUT}" "const unsigned char ${NAME}[] = {\n${bytes}0};\n")
