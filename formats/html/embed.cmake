# cmake -DNAME=... -DINPUTS=... -DOUTPUT=... -P embed.cmake: text files as one C string that assets.h declares.

foreach(input IN LISTS INPUTS)
    file(READ "${input}" digits HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escapes "${digits}")
    string(APPEND text "${escapes}\\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"assets.h\"\n\nconst char ${NAME}[] = \"${text}\";\n")
