# For ./run: chooses the language as kado does, by --lang or else by the locale.

case ${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} in ja*) language=ja ;; *) language=en ;; esac
case " $* " in
*" --lang ja "* | *" --lang=ja "*) language=ja ;;
*" --lang en "* | *" --lang=en "*) language=en ;;
esac

# say ENGLISH JAPANESE
say() {
    [ "$language" = en ] || shift
    printf '%s\n' "$1"
}
