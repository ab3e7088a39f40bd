golem_add_folders()
