# Run by CPack on the staged tree: adds what Debian's policy asks of a package.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
set(doc "${share}/doc/ionwake")

file(GLOB notices "${share}/ionwake/licences/*")
file(MAKE_DIRECTORY "${doc}")
execute_process(COMMAND cat ${notices} OUTPUT_FILE "${doc}/copyright" COMMAND_ERROR_IS_FATAL ANY)

execute_process(COMMAND date -R OUTPUT_VARIABLE date)
file(WRITE "${doc}/changelog" "ionwake (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Built from the source of version ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}")

file(GLOB pages "${share}/man/man6/*.6")
execute_process(COMMAND gzip -9n ${pages} "${doc}/changelog" COMMAND_ERROR_IS_FATAL ANY)

# Debian looks for games in /usr/games, which root's PATH lacks, so the programs stay in /usr/bin.
file(MAKE_DIRECTORY "${CPACK_TEMPORARY_DIRECTORY}/usr/games")
file(CREATE_LINK ../bin/ionwake "${CPACK_TEMPORARY_DIRECTORY}/usr/games/ionwake" SYMBOLIC)
