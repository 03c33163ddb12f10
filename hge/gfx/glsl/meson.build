has_glslang = false
compiler_name = 'libhge-glsl.' + (is_windows ? 'dll' : 'so')
compiler_settings = configuration_data({'HAS_SHADER_COMPILER': has_glslang ? 1 : 0})
compiler_settings.set_quoted('SHADER_COMPILER_NAME', compiler_name)
compiler_settings.set_quoted('SHADER_COMPILER_FOLDER', get_option('prefix') / get_option('libdir'))
core_sources += configure_file(output: 'shader_compiler.h', configuration: compiler_settings)
