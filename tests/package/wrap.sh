#!/bin/sh
# A Meson project fetches the library from git, and builds only what it uses.
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"

make_origin
mkdir subprojects
cp "$root/tests/package/meson/meson.build" .
sed "s|^url = .*|url = file://$work/origin|" "$root/tests/package/meson/platcore.wrap" \
    >subprojects/platcore.wrap
meson setup game --wrap-mode forcefallback --prefix "$work/prefix"
meson install -C game
check_hello game/hello

extra=$(find game/subprojects -type f \( -name '*.a' -o -perm -u+x \) ! -name libplatcore.a)
[ -z "$extra" ] || fail "The parent also built $extra"
[ ! -e prefix ] || fail "The parent installed $(find prefix -type f)"

cat >>meson.build <<'END'
custom_target(input: 'shapes.tmx', output: 'shapes.txt', build_by_default: true,
  command: [find_program('platmap'), 'convert', '@INPUT@', '--to', 'text', '-o', '@OUTPUT@'])
END
ninja -C game
[ -s game/shapes.txt ] || fail "The subproject's platmap wrote nothing"
