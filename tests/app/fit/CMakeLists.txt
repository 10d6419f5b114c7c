add_executable(test_text_fits test_text_fits.c field.c menus.c ruler.c)
target_link_libraries(test_text_fits PRIVATE app_test_support SDL2::SDL2)
add_test(NAME text_fits COMMAND test_text_fits)
set_tests_properties(text_fits PROPERTIES LABELS once)
