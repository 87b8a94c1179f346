ai_sources = files(
  'analysis/cauri-analysis.c',
  'analysis/cauri-contrast.c',
  'analysis/cauri-danger-cards.c',
  'analysis/cauri-danger-chains.c',
  'analysis/cauri-danger-dice.c',
  'analysis/cauri-danger.c',
  'analysis/cauri-grade.c',
  'analysis/cauri-ledger.c',
  'analysis/cauri-rollout.c',
  'analysis/cauri-rule-profile.c',
  'analysis/cauri-tactics.c',
  'analysis/cauri-trials.c',
  'analysis/cauri-verdict.c',
  'cauri-parallel.c',
  'cauri-tuning.c',
  'match/cauri-bench.c',
  'match/cauri-match.c',
  'net/cauri-card-inputs.c',
  'net/cauri-evaluator.c',
  'net/cauri-inputs.c',
  'net/cauri-net.c',
  'players/cauri-beginner.c',
  'players/cauri-greedy.c',
  'players/cauri-player.c',
  'players/cauri-steady.c',
)

ai_sources += gnome.compile_resources('cauri-weights-resources',
  files('../../data/weights/weights.gresource.xml'),
  c_name: 'cauri_weights',
  source_dir: meson.project_source_root() / 'data' / 'weights',
)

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
  kernel_libs += static_library('cauri-kernel-' + name, 'net/cauri-kernel.c',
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
