# write_manual(PROGRAM TEMPLATES OUTPUT) fills TEMPLATES/NAME.6.in with the program's --help, set in roff, and writes
# OUTPUT/NAME.6. So the page cannot disagree with the program.
function(write_manual program templates output)
    cmake_path(GET program FILENAME name)
    execute_process(COMMAND "${program}" --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND "${program}" --version OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE)
    string(TIMESTAMP date "%Y-%m-%d" UTC)

    string(REGEX REPLACE "^Usage: [^\n]*" "" help "${help}")
    string(REPLACE "\\" "\\e" help "${help}")
    string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" help "${help}")
    string(REGEX REPLACE "\n\n(${name} [^\n]*)" "\n.SS \\1" help "${help}")                       # a command
    string(REGEX REPLACE "\n+  (--[a-z-]+) ([A-Z][^ ]*) +" "\n.TP\n.BI \\1 \" \\2\"\n" help "${help}") # an option's value
    string(REGEX REPLACE "\n+  (--[a-z-]+) +" "\n.TP\n.B \\1\n" help "${help}")                   # a flag
    string(REGEX REPLACE "\n +" "\n" help "${help}")
    string(STRIP "${help}" help)
    string(REGEX REPLACE "\n\n+" "\n.PP\n" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")

    configure_file("${templates}/${name}.6.in" "${output}/${name}.6" @ONLY)
endfunction()
