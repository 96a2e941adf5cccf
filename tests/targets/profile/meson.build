profile_dep = declare_dependency(
  link_with: static_library('profile', 'profile.c', c_args: strict_args),
  include_directories: include_directories('.'),
)
check_timing = find_program('check_timing.sh')

# Makes archives with an object for each function. Give SDCC's options as extra_args, and for the
# library's own files lib_folder as preserve_path_from, since some have the same name.
lib_folder = meson.project_source_root() / 'lib'
sdcc_pieces = generator(sdcc_archive,
  arguments: ['@OUTPUT@', '@INPUT@', '-Wp-MD,@DEPFILE@,-MT,@OUTPUT@', '@EXTRA_ARGS@'],
  output: '@BASENAME@.lib',
  depfile: '@BASENAME@.d',
  depends: sdcc_split,
)
