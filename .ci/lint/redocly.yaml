extends: [recommended-strict]
rules:
  # The repository states no licence.
  info-license: off
