# offers.zsh FOLDER LINE: prints what zsh offers at the end of the line, with the completions of that folder.
# Completion works only in a line editor, so a second shell is run on a terminal of its own.
zmodload zsh/zpty
export FOLDER=$1
cat >setup.zsh <<'END'
fpath=($FOLDER $fpath)
autoload -U compinit && compinit -u -d $PWD/.zcompdump
zstyle ':completion:*' verbose no
PS1='ready> ' LISTMAX=9999 COLUMNS=200 LINES=999
# A list is drawn only once the editor has no more keys to read, unless it is asked for.
offer() {
    zle list-choices
    zle -R
}
zle -N offer
bindkey -e '^I' offer
END
zpty shell zsh -f -i
zpty -w shell 'source ./setup.zsh'
zpty -r shell reply '*ready*'
zpty -w -n shell "$2"$'\t\C-u''echo "fin"ished'$'\n'
zpty -r shell reply '*finished*'
zpty -d shell
print -r -- $reply
