"""What a sentence means at the question that it answers."""
