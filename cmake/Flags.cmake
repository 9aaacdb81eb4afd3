# Gives a target the flags that all of Kineo's own code compiles with.
function(kineo_set_flags target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_VISIBILITY_PRESET hidden)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
    # A fused multiply-add rounds differently, and only some processors have one.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow)
    # Pairing up scalar code makes wide loads of values just stored one by one, which stall. It slows recording by a fifth.
    target_compile_options(${target} PRIVATE -fno-tree-slp-vectorize)
endfunction()
