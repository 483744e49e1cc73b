find_program(PROTOC protoc-c REQUIRED)

# lf_messages(NAME PACKAGE): the library lf_NAME, from this folder's .proto files, one of which is
# envelope.proto with PACKAGE.Envelope. Its header, "NAME/messages.h", has PACKAGE_schema,
# PACKAGE_ON, and PACKAGE_send_MEMBER and PACKAGE_as_MEMBER for each member of the envelope.
function(lf_messages name package)
    set(out ${PROJECT_BINARY_DIR}/generated/${name})
    file(MAKE_DIRECTORY ${out})
    file(GLOB protos CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.proto)
    list(TRANSFORM protos REPLACE "(.+)\\.proto$" "${out}/\\1.pb-c.c" OUTPUT_VARIABLE sources)
    list(TRANSFORM protos REPLACE "(.+)\\.proto$" "${out}/\\1.pb-c.h" OUTPUT_VARIABLE headers)
    add_custom_command(OUTPUT ${sources} ${headers}
        COMMAND ${PROTOC} --c_out=${out} ${protos}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        DEPENDS ${protos} VERBATIM)
    add_library(${name}_structs STATIC ${sources})
    target_link_libraries(${name}_structs PUBLIC PkgConfig::protobuf)

    add_executable(${name}_generator ${PROJECT_SOURCE_DIR}/runtime/actor/generator/main.c)
    set_target_properties(${name}_generator PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${out})
    target_compile_definitions(${name}_generator PRIVATE
        LF_ENVELOPE=${package}__envelope__descriptor)
    target_link_libraries(${name}_generator PRIVATE ${name}_structs lf_base)
    lf_strict(${name}_generator)
    add_custom_command(OUTPUT ${out}/messages.c ${out}/messages.h
        COMMAND ${name}_generator WORKING_DIRECTORY ${out} DEPENDS ${name}_generator VERBATIM)

    add_library(lf_${name} STATIC ${out}/messages.c)
    target_include_directories(lf_${name} PUBLIC ${PROJECT_BINARY_DIR}/generated)
    target_link_libraries(lf_${name} PUBLIC ${name}_structs lf_actor)
    add_dependencies(generated lf_${name})
endfunction()
