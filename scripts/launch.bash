# shellcheck shell=bash
# Sourced as `launch.bash PROGRAM ARGUMENT...` by the scripts beside it: replaces the shell with the program's JVM.
# Once the cache is filled, nothing here starts a process, since each would add to every command's time.

program=$1
shift
home=${BASH_SOURCE[0]%/*}/..
lib=$home/shell/target/lib

fail() {
  echo "$program: $1" >&2
  exit 1
}

# Sets $subcommand, $conf and $log_level from the options that may come before the subcommand.
read_leading_options() {
  conf=${HADOOP_CONF_DIR:-} log_level=
  while [[ ${1:-} == --config || ${1:-} == --loglevel ]] && (($# > 1)); do
    if [[ $1 == --config ]]; then conf=$2; else log_level=$2; fi
    shift 2
  done
  subcommand=${1:-}
}

find_java() {
  if [[ -n ${JAVA_HOME:-} ]]; then
    java=$JAVA_HOME/bin/java
    [[ -x $java ]] || fail "JAVA_HOME is $JAVA_HOME, which has no bin/java. Point it at Java 17 or later, or unset it."
  else
    hash java 2>/dev/null || fail "There is no java on the PATH. Install Java 17 or later, or set JAVA_HOME."
    java=${BASH_CMDS[java]}
  fi
}

find_cache() {
  cache=${MINIHADOOP_CACHE_DIR:-${XDG_CACHE_HOME:-${HOME:-}/.cache}/minihadoop}
  [[ $cache == /* ]] || cache=$PWD/$cache
  [[ -d $cache ]] || mkdir -p -- "$cache" 2>/dev/null
  [[ -d $cache && -w $cache ]] && return
  cache=${TMPDIR:-/tmp}/minihadoop-cache-$UID
  [[ -e $cache ]] || mkdir -m 700 -- "$cache" 2>/dev/null
  # The cache holds code that we run, so in a shared folder it must be our own.
  [[ -O $cache && ! -L $cache ]] || fail "There is no writable cache. Set MINIHADOOP_CACHE_DIR to a folder of your own."
}

# Is cache entry $1 made for this JDK and these jars? Each of its stamps has the time of the file that it is named after.
is_current() {
  [[ -f $1/origin && -f $1/jvm.arguments ]] || return
  local file origin
  mapfile -t origin <"$1/origin"
  [[ ${origin[0]:-}/bin/java -ef $java && ${origin[1]:-} -ef $lib ]] || return
  local stamps=("$1"/stamps/*)
  ((${#stamps[@]} == ${#jars[@]} + 1)) || return
  for file in "${jars[@]}" "${origin[0]}/lib/modules"; do
    [[ $file -nt $1/stamps/${file##*/} || $file -ot $1/stamps/${file##*/} ]] && return 1
  done
  return 0
}

# Sets $arguments to the file that holds the class path, the class-data archive and the flags of every JVM.
find_arguments() {
  local entry flavour=shared jars=("$lib"/*.jar) IFS=:
  [[ -f $lib/minihadoop-shell.jar ]] || fail "MiniHadoop is not built. Run 'mvn -DskipTests package' in $(cd -P -- "$home" && pwd)."
  [[ ${MINIHADOOP_CLASS_SHARING:-} == off ]] && flavour=plain
  find_cache
  for entry in "$cache/$flavour"-*; do
    arguments=$entry/jvm.arguments
    is_current "$entry" && return
  done
  home=$(CDPATH='' cd -P -- "$home" && pwd)
  [[ $home != *:* ]] || fail "Java cannot load classes from a path with a colon. Move $home."
  jars=("$home"/shell/target/lib/*.jar)
  arguments=$("$java" -Xlog:disable -XX:TieredStopAtLevel=1 -Dminihadoop.home="$home" -cp "${jars[*]}" \
    org.minihadoop.shell.startup.Preparation "$cache" "$flavour" </dev/null) || exit
}

# Sets $flags to those of this kind of process, followed by the user's, from the variables that Hadoop reads.
choose_flags() {
  local own=${program^^}_${subcommand^^}_OPTS heap=${HADOOP_HEAPSIZE_MAX:-${HADOOP_HEAPSIZE:-}} jvm=@$home/conf/jvm user
  case $subcommand in
    namenode | resourcemanager) flags=("$jvm/daemon.options") ;;
    datanode | nodemanager | secondarynamenode | historyserver) flags=("$jvm/daemon.options" "$jvm/light.options") ;;
    jar | example | streaming) flags=("$jvm/command.options") own=HADOOP_CLIENT_OPTS ;;
    *) flags=("$jvm/command.options" "$jvm/light.options") own=HADOOP_CLIENT_OPTS ;;
  esac
  [[ $heap ]] && flags+=("-Xmx$heap")
  [[ $heap == *[0-9] ]] && flags[-1]+=m
  [[ $log_level ]] && flags+=("-Dminihadoop.log.level=$log_level")
  [[ -t 2 ]] && flags+=(-Dminihadoop.terminal=true)
  user="${HADOOP_OPTS:-} ${!own:-}"
  [[ $user == *-XX:+Use*GC* ]] && flags+=(-XX:-UseSerialGC)
  set -f
  # shellcheck disable=SC2206 # Split at spaces, as Hadoop does.
  flags+=($user)
}

read_leading_options "$@"
# shellcheck disable=SC1091
[[ $conf && -f $conf/hadoop-env.sh ]] && source "$conf/hadoop-env.sh"
# Java decodes arguments and file names by the locale, and under LC_ALL=C would turn all but ASCII into '?'.
export LC_ALL=C.UTF-8
find_java
arguments=${MINIHADOOP_JVM_ARGUMENTS:-}
[[ $arguments ]] || find_arguments
choose_flags
exec "$java" "@$arguments" "${flags[@]}" org.minihadoop.shell.Main "$program" "$@"
