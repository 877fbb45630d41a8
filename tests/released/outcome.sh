# shellcheck shell=bash
# What it means to run a program. Recording a release and testing against it both use this.

# outcome FOLDER NAME FILE [FLAG...]: runs FILE, which is the program NAME of the release in FOLDER, at
# some stage. A program with a NAME.c is a library, and that file calls it through the released header.
outcome() {
  local release=$1 name=$2 file=$3 host=()
  shift 3
  if [[ -e $release/$name.c ]]; then host=("$release/$name.c" -I "$release/$name"); fi
  if [[ $file == *.s ]]; then
    toyc -emit=runtime
    cc "${host[@]}" "$file" libtoy_runtime.a -lm -o program
    ./program
  elif ((${#host[@]})); then
    toyc "$file" "$@" -emit=static -o library.a
    cc "${host[@]}" library.a -lm -o program
    ./program
  else
    toyc "$file" "$@"
  fi | cut -c 1-120
}
