subsume_add_layer(store
    USES support corpus tokenizer runtime
    LIBRARIES Qt6::Network
    SOURCES
        catalogue.cpp catalogue_entries.cpp download.cpp http_get.cpp hub.cpp model_store.cpp
        staged_folder.cpp transfer.cpp)
