golem_library(labscreen QML_URI Golem.Lab QML_USES Golem.Models
              LINKS golem_fairness golem_lab golem_models golem_replays)
