# The shader compiler is a library of its own, which hge loads when it first needs it.
wanted = is_web ? false : get_option('glslang')
glslang = []
foreach name : ['spirv', 'glslang']
  glslang += dependency(is_web ? '' : name, required: wanted, include_type: 'system')
endforeach
glslang += cc.find_library('glslang-default-resource-limits', required: wanted)
glslang += cc.find_library(host_machine.system() == 'darwin' ? 'c++' : 'stdc++', required: wanted)
has_glslang = true
foreach needed : glslang
  has_glslang = has_glslang and needed.found()
endforeach
foreach header : ['glslang/Public/resource_limits_c.h', 'spirv/unified1/spirv.h']
  has_glslang = has_glslang and cc.has_header(header, dependencies: glslang, required: wanted)
endforeach

compiler_suffix = is_windows ? 'dll' : 'so'
compiler_settings = configuration_data({'HAS_SHADER_COMPILER': has_glslang ? 1 : 0})
compiler_name = 'libhge-glsl.' + compiler_suffix
compiler_settings.set_quoted('SHADER_COMPILER_NAME', compiler_name)
compiler_folder = get_option(is_windows ? 'bindir' : 'libdir')
compiler_path = meson.is_subproject() ? meson.project_build_root() : get_option('prefix') / compiler_folder
# A path of this machine means nothing on another.
compiler_settings.set_quoted('SHADER_COMPILER_PATH', meson.is_cross_build() ? '' : compiler_path / compiler_name)
core_sources += configure_file(output: 'shader_compiler.h', configuration: compiler_settings)

# The top meson.build makes it, so that it lies beside libhge in a build folder too.
compiler_options = {
  'sources': [
    files(
      'arithmetic.c',
      'assemble.c',
      'built_ins.c',
      'compiler.c',
      'flow.c',
      'graph.c',
      'job.c',
      'module.c',
      'plan.c',
      'sampling.c',
      'uniforms.c',
      'variables.c',
    ),
    embed.process('prelude.glsl'),
  ],
  'c_args': strict_args,
  'include_directories': private_include,
  'dependencies': [glslang, math],
  'link_args': cc.get_supported_link_arguments('-Wl,--version-script=' + meson.current_source_dir() / 'exports.map'),
  'name_prefix': 'lib',
  'name_suffix': compiler_suffix,
  'install': true,
  'install_dir': compiler_folder,
}
