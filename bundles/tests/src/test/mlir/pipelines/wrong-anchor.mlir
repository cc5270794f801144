// RUN: opt --pass-pipeline='builtin.module(func.func(convert-gpu-to-nvvm))'

// expected-error@anywhere {{pass 'convert-gpu-to-nvvm' runs on 'gpu.module', not on 'func.func'}}
func.func @empty() {
  return
}
