"""What set-up leaves in the models folder. A piece's number changes when its format does."""

ENCODER = "encoder-1"
TAGGER = "tagger"
WORDNET = "wordnet-1.sqlite"

WIDTH = 768
LAYERS = 12
LOWER_LAYERS = 8  # slots go through these only
