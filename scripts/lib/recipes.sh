# shellcheck shell=sh
# Reads docs/recipes.md, for the script that makes its pictures and the test that runs it. PAGE is its path.

# recipe_names PAGE [HEADING] lists the recipes: all, or those from that heading on.
recipe_names() {
    sed -n "/^#* ${2:-Recipes}\$/,\$ s/^routine \([a-z_]*\) {\$/\1/p" "$1"
}

# recipe_pack PAGE NAME FOLDER makes a pack of all the page's source, whose stage 1 fires that recipe.
recipe_pack() {
    mkdir -p "$3"
    awk '/^```/ { inside = /wake/; next } inside' "$1" | sed "s/loop { rings }/loop { $2 }/" >"$3/recipes.wake"
}
