file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(lifegraph STATIC ${sources})
set_target_properties(lifegraph PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(lifegraph PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                           PRIVATE .)
target_link_libraries(lifegraph PRIVATE PkgConfig::PLUMBING PkgConfig::LIBZIP PkgConfig::IGRAPH
                                        PkgConfig::GSL m ${CMAKE_DL_LIBS})
lifegraph_embed(lifegraph lg_builtin_fact_files "${PROJECT_SOURCE_DIR}/facts/*.hcl")
