# cmake -DSOURCES=a.c;b.c -DOUTPUT=demo_version.h -P version.cmake
# Writes a header that defines LF_DEMO_VERSION as a hash of the sources' contents.
foreach(source IN LISTS SOURCES)
    file(SHA256 ${source} hash)
    string(APPEND hashes ${hash})
endforeach()
string(SHA256 version ${hashes})
string(SUBSTRING ${version} 0 16 version)
file(WRITE ${OUTPUT} "#define LF_DEMO_VERSION \"${version}\"\n")
