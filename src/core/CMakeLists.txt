nimber_layer(core LIBRARIES PkgConfig::nimber_gmp TBB::tbb Threads::Threads ${CMAKE_DL_LIBS})
target_compile_features(nimber_core PUBLIC cxx_std_23)
target_include_directories(nimber_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# A link folder enters each program's run path, which is where plugins are looked for.
target_link_directories(nimber_core INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/plugins>
                                              $<INSTALL_INTERFACE:${NIMBER_PLUGIN_DIR}>)
