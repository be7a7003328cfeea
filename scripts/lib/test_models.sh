# shellcheck shell=bash
# Fetches the real models that the tests run, into .deps/test-models/. Sourced after setup.sh.

# fetch_test_models CLI FOLDER. Tests whose files are missing skip, except in CI, where they fail.
fetch_test_models() {
    local name file
    XDG_DATA_HOME=$2 "$1" models add Xenova/all-MiniLM-L6-v2 >/dev/null || return 0
    XDG_DATA_HOME=$2 "$1" models add cross-encoder/nli-deberta-v3-xsmall >/dev/null ||
        echo "NLI will be tested with a synthetic classifier only." >&2
    for name in google-bert/bert-base-uncased google-bert/bert-base-multilingual-cased \
        FacebookAI/roberta-base FacebookAI/xlm-roberta-base cross-encoder/nli-deberta-v3-xsmall; do
        file=$2/tokenizers/${name#*/}.json
        [[ ! -e $file ]] || continue
        curl --fail --silent --show-error --location --retry 3 --create-dirs --output "$file.partial" \
            "${HF_ENDPOINT:-https://huggingface.co}/$name/resolve/main/tokenizer.json" || return 0
        mv "$file.partial" "$file"
    done
}
