nimber_layer(rules USES core)

# Without LLVM the rules are interpreted. Only its C interface is used, so a header and a library suffice.
find_path(NIMBER_LLVM_HEADERS llvm-c/LLJIT.h PATHS /usr/lib/llvm-22/include /usr/local/opt/llvm@22/include
          NO_DEFAULT_PATH)
find_library(NIMBER_LLVM_LIBRARY LLVM-22 PATHS /usr/lib/llvm-22/lib /usr/local/opt/llvm@22/lib)
if(NIMBER_LLVM_HEADERS AND NIMBER_LLVM_LIBRARY)
  nimber_plugin(jit native/plugin ${NIMBER_LLVM_LIBRARY})
  target_include_directories(nimber_jit SYSTEM PRIVATE ${NIMBER_LLVM_HEADERS})
else()
  message(STATUS "LLVM 22 was not found: rules will be interpreted")
endif()
