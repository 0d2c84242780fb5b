"""What the other layers share: features, weights, facts about forms, and results."""
