// ROUNDTRIP

#di_file = #llvm.di_file<"scale.c" in "/src">
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C99, file = #di_file, isOptimized = false, emissionKind = None>
#di_subprogram = #llvm.di_subprogram<compileUnit = #di_compile_unit, name = "scale", file = #di_file, line = 3, subprogramFlags = "Definition|Optimized">
module {
  func.func private @scale() attributes {scope = #di_subprogram}
}
