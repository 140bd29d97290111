file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(lifegraph STATIC ${sources})
set_target_properties(lifegraph PROPERTIES POSITION_INDEPENDENT_CODE ON)
# Or position-independent code could inline no public function.
target_compile_options(lifegraph PRIVATE -fno-semantic-interposition)
target_include_directories(lifegraph PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                           PRIVATE .)
set(needs PkgConfig::PLUMBING PkgConfig::UNZIP ${numerics})
target_link_libraries(lifegraph PRIVATE "$<BUILD_INTERFACE:${needs}>"
                                        $<INSTALL_INTERFACE:PkgConfig::LIFEGRAPH_NEEDS> ${CMAKE_DL_LIBS} m)
add_library(lifegraph::lifegraph ALIAS lifegraph)
lifegraph_embed(lifegraph lg_builtin_fact_files "${PROJECT_SOURCE_DIR}/facts/*.hcl")
