#!/usr/bin/env bash
# Every page of the manual is there in both languages.
source "$(dirname "$0")/../support/common.sh"
docs=$2/docs

(cd "$docs" && find . -name '*.md' ! -path './ja/*' | sort) >english.txt
(cd "$docs/ja" && find . -name '*.md' | sort) >japanese.txt
diff english.txt japanese.txt || fail "the pages with < lack Japanese, and those with > lack English"
