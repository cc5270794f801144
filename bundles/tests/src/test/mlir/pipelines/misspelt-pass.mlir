// RUN: opt --pass-pipeline='builtin.module(cse,func.func(canonicalise))'

// expected-error@anywhere {{unknown pass 'canonicalise'; did you mean 'canonicalize'?}}
func.func @empty() {
  return
}
