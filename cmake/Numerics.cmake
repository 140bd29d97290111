# Sets `numerics` to igraph and GSL.
#
# The shared igraph loads BLAS, LAPACK, GLPK, libxml2 and more, which takes longer than ordering most
# plans. The parts that lifegraph uses need none of them, so archives are taken where there are any.
option(LIFEGRAPH_STATIC_NUMERICS "Link igraph and GSL statically where possible" ${lifegraph_is_top})
pkg_check_modules(IGRAPH REQUIRED IMPORTED_TARGET igraph>=0.10)
pkg_check_modules(GSL REQUIRED IMPORTED_TARGET gsl)
set(numerics PkgConfig::IGRAPH PkgConfig::GSL)

if(LIFEGRAPH_STATIC_NUMERICS AND EXISTS "${IGRAPH_LIBDIR}/libigraph.a" AND EXISTS "${GSL_LIBDIR}/libgsl.a")
  add_library(lifegraph-numerics INTERFACE IMPORTED)
  target_include_directories(lifegraph-numerics INTERFACE ${IGRAPH_INCLUDE_DIRS} ${GSL_INCLUDE_DIRS})
  target_link_libraries(lifegraph-numerics INTERFACE "${IGRAPH_LIBDIR}/libigraph.a"
                                                     "${GSL_LIBDIR}/libgsl.a" m)
  set(numerics lifegraph-numerics)
endif()
