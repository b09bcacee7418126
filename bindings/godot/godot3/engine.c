/* Gives Godot 3 the JSON entry point of the C library, as `StaminaEngine.answer`. */
#include <gdnative_api_struct.gen.h>

#include "stamina.h"

static const godot_gdnative_core_api_struct *api;
static const godot_gdnative_ext_nativescript_api_struct *nativescript;

static void *create(godot_object *object, void *method_data) { return NULL; }

static void destroy(godot_object *object, void *method_data, void *user_data) {}

static godot_variant answer(godot_object *object, void *method_data, void *user_data, int count,
                            godot_variant **arguments) {
    godot_variant result;
    if (count != 1) {
        api->godot_print_error("answer takes one argument", __func__, __FILE__, __LINE__);
        api->godot_variant_new_nil(&result);
        return result;
    }
    godot_string request = api->godot_variant_as_string(arguments[0]);
    godot_char_string utf8 = api->godot_string_utf8(&request);
    size_t length = (size_t)api->godot_char_string_length(&utf8);
    char *json = stamina_json_answer(api->godot_char_string_get_data(&utf8), length);
    godot_string text = api->godot_string_chars_to_utf8(json);
    api->godot_variant_new_string(&result, &text);

    api->godot_string_destroy(&text);
    stamina_json_free(json);
    api->godot_char_string_destroy(&utf8);
    api->godot_string_destroy(&request);
    return result;
}

void GDN_EXPORT godot_gdnative_init(godot_gdnative_init_options *options) {
    api = options->api_struct;
    for (unsigned i = 0; i < api->num_extensions; i++) {
        if (api->extensions[i]->type == GDNATIVE_EXT_NATIVESCRIPT) {
            nativescript = (const godot_gdnative_ext_nativescript_api_struct *)api->extensions[i];
        }
    }
}

void GDN_EXPORT godot_gdnative_terminate(godot_gdnative_terminate_options *options) {}

void GDN_EXPORT godot_nativescript_init(void *handle) {
    nativescript->godot_nativescript_register_class(
        handle, "StaminaEngine", "Reference", (godot_instance_create_func){.create_func = create},
        (godot_instance_destroy_func){.destroy_func = destroy});
    nativescript->godot_nativescript_register_method(
        handle, "StaminaEngine", "answer",
        (godot_method_attributes){GODOT_METHOD_RPC_MODE_DISABLED},
        (godot_instance_method){.method = answer});
}
