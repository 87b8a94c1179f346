ai_sources = files(
  'cauri-beginner.c',
  'cauri-bench.c',
  'cauri-card-inputs.c',
  'cauri-evaluator.c',
  'cauri-expert.c',
  'cauri-greedy.c',
  'cauri-inputs.c',
  'cauri-match.c',
  'cauri-net.c',
  'cauri-parallel.c',
  'cauri-player.c',
  'cauri-rollout.c',
  'cauri-steady.c',
  'cauri-survey.c',
  'cauri-terrain.c',
)

ai_sources += gnome.compile_resources('cauri-weights-resources', 'weights.gresource.xml',
  c_name: 'cauri_weights',
  source_dir: meson.project_source_root() / 'data' / 'weights',
)

subdir('coach')

# A fused multiply-add rounds differently, and a seed must give the same game on every machine.
ai_args = ['-ffp-contract=off']
# Speed is strength here, and a debug build would think for seconds.
ai_options = ['optimization=3']
ai_deps = [engine_dep, gio_dep, math_dep, dependency('threads')]

kernels = {
  'scalar': ['-DLANES=1', '-fno-tree-vectorize', '-fno-tree-slp-vectorize'],
  'vector': ['-DLANES=4'],
}
if host_machine.cpu_family() == 'x86_64'
  kernels += {'avx2': ['-DLANES=8', '-mavx2'], 'avx512': ['-DLANES=16', '-mavx512f']}
endif

kernel_libs = []
foreach name, args : kernels
  kernel_libs += static_library('cauri-kernel-' + name, 'cauri-kernel.c',
    c_args: [ai_args, args, '-DKERNEL=cauri_kernel_' + name],
    override_options: ai_options,
    dependencies: ai_deps,
  )
endforeach

ai_lib = static_library('cauri-ai', ai_sources,
  c_args: [ai_args, fast_args],
  override_options: ai_options,
  link_with: kernel_libs,
  include_directories: includes,
  dependencies: ai_deps,
)
ai_dep = declare_dependency(
  link_with: ai_lib,
  include_directories: includes,
  dependencies: ai_deps,
)
