# Bash completion for pongway.
# shellcheck shell=bash

_pongway() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command=${COMP_WORDS[1]}
  local options='--config --size --edges --rule --help --version' choices='' folder=seeds seed
  local seeds='soup soup:mirror soup:pinwheel soup:kaleidoscope clock:24 clock:12'

  [[ -f pongway.toml ]] || folder=/etc/pongway/seeds
  for seed in "$folder"/*.*; do
    # compgen expands its word list, so only plain names may go into it.
    [[ -f $seed && ${seed##*/} =~ ^([[:alnum:]_-]+)\.[[:alnum:]]+$ ]] && seeds+=" ${BASH_REMATCH[1]}"
  done

  case $command in
    run) options+=' --seed --output' ;;
    print) options+=' --generations --delay-ms' choices=$seeds ;;
    inspect) options+=' --at --json --rle' choices=$seeds ;;
    render) options+=' -o --generations --ball --look' choices=$seeds ;;
    setup) options+=' --yes --root --user' ;;
    doctor) options+=' --root --user' ;;
  esac
  case $previous in
    --config | --root | -o) choices='' ;;
    --seed | show.stay) choices=$seeds ;;
    --edges | board.edges) choices='wrap dead alive open plane' ;;
    --output | output.kind) choices='auto spi ws281x ddp terminal' ;;
    fade.mode) choices='off stepped crossfade half-generation' ;;
    --look) choices='classic rainbow ocean ember phosphor neon neighbours aurora ruby moonlight cathedral peacock opal custom' ;;
    config) choices='set' ;;
    set) choices=$(awk -F'[][ ]' '/^\[/ { table = $2 } /^# [a-z_]+ = / { print table "." $2 }' \
      /usr/share/pongway/templates/pongway.toml) ;;
  esac
  ((COMP_CWORD > 1)) || choices='run print inspect render config setup doctor test-pattern blank'
  [[ $word != -* ]] || choices=$options
  # Bash takes what follows a colon as a word of its own.
  if [[ ${COMP_LINE::COMP_POINT} =~ \ ([a-z]+:)([[:alnum:]]*)$ ]]; then
    word=${BASH_REMATCH[2]} choices=$(compgen -W "$seeds" -- "${BASH_REMATCH[1]}" | cut -d: -f2)
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _pongway pongway
