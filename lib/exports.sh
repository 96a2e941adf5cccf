#!/bin/sh
# exports.sh FOLDER: prints a linker's version script that exports only the names which the headers
# in FOLDER mention, with or without the settings that config.h may append.
set -eu

echo '{ global:'
grep -rhow 'plat_[a-z0-9_]*' "$1" | sort -u | sed 's/.*/&; &_config_*;/'
echo 'local: *; };'
