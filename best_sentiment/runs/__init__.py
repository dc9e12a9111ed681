"""Running a model over many documents: in parallel, resumably, and past bad documents."""
