#include "plan_options.h"

#include <lifegraph/limits.h>
#include <lifegraph/settings.h>

#include <glib.h>
#include <string.h>

static bool read_flags(const cli_call *call, lg_plan_flags *flags) {
    const char *refresh = cli_value(call, "refresh");
    if (refresh && strcmp(refresh, "true") != 0 && strcmp(refresh, "false") != 0) {
        lg_error(call->diagnostics, LG_NO_RANGE, "-refresh is true or false");
        return false;
    }
    *flags = (lg_plan_flags){.destroy = cli_has(call, "destroy"),
                             .skip_refresh = refresh && strcmp(refresh, "false") == 0,
                             .targets = cli_values(call, "target"),
                             .excludes = cli_values(call, "exclude"),
                             .replaces = cli_values(call, "replace")};
    return true;
}

/* Terraform runs in the configuration's folder, so that is where its file names start. */
static const char *variable_file(const cli_call *call, const char *path) {
    const char *inside =
        call->operands.count ? lg_path_join(call->arena, call->operands.items[0], path) : path;
    return g_file_test(inside, G_FILE_TEST_EXISTS) ? inside : path;
}

static bool read_variables(const cli_call *call, lg_variable_inputs *variables) {
    char **environment = g_get_environ();
    for (char **entry = environment; *entry; entry++) {
        if (g_str_has_prefix(*entry, "TF_VAR_")) {
            LG_PUSH(call->arena, &variables->environment, lg_arena_string(call->arena, *entry));
        }
    }
    g_strfreev(environment);
    LG_EACH (option, call->options) {
        if (strcmp(option->name, "var") == 0) {
            LG_PUSH(call->arena, &variables->options,
                    (lg_variable_option){.assignment = option->value});
        } else if (strcmp(option->name, "var-file") == 0) {
            lg_source *file = lg_source_read(call->arena, variable_file(call, option->value),
                                             LG_LIMIT_HCL_BYTES, call->diagnostics);
            if (!file) {
                return false;
            }
            file->secret = true;
            LG_PUSH(call->arena, &variables->options, (lg_variable_option){.file = file});
        }
    }
    return true;
}

const lg_facts *cli_facts(const cli_call *call) {
    lg_facts *facts = lg_facts_new(call->arena);
    lg_strings paths = cli_values(call, "facts");
    LG_EACH (path, paths) {
        const lg_source *source =
            lg_source_read(call->arena, *path, LG_LIMIT_HCL_BYTES, call->diagnostics);
        if (!source || !lg_facts_add_file(facts, source, call->diagnostics)) {
            return NULL;
        }
    }
    return facts;
}

/* As with -var, what starts like a list, an object or a quoted string is HCL; the rest is text. */
static const lg_value *read_data_value(const cli_call *call, lg_setting setting) {
    if (!*setting.value || !strchr("[{\"", *setting.value)) {
        const lg_value *number = lg_value_number(call->arena, setting.value);
        bool is_true = strcmp(setting.value, "true") == 0;
        return is_true || strcmp(setting.value, "false") == 0 ? lg_value_bool(is_true)
               : number && strcmp(number->text, setting.value) == 0
                   ? number
                   : lg_value_string(call->arena, setting.value);
    }
    const char *name = lg_arena_printf(call->arena, "--set %s.%s", setting.address, setting.name);
    lg_source *source = lg_source_from_string(call->arena, name, setting.value);
    source->secret = true;
    const lg_hcl_expression *expression =
        lg_hcl_parse_expression(call->arena, source, call->diagnostics);
    return expression ? lg_evaluate_constant(call->arena, expression, call->diagnostics) : NULL;
}

typedef LG_ARRAY(lg_setting) setting_list;

static bool apply_settings(void *context, lg_arena *arena, lg_changes *changes,
                           lg_diagnostics *diagnostics) {
    LG_EACH (setting, *(const setting_list *)context) {
        if (!lg_setting_apply(arena, &changes->outline, *setting, diagnostics)) {
            return false;
        }
    }
    return true;
}

static bool read_settings(const cli_call *call, lg_plan_options *options) {
    setting_list *settings = LG_NEW(call->arena, setting_list);
    lg_strings texts = cli_values(call, "set");
    LG_EACH (text, texts) {
        lg_setting setting;
        lg_address address;
        if (!lg_setting_parse(call->arena, *text, &setting, call->diagnostics)) {
            return false;
        }
        if (!lg_address_parse(call->arena, setting.address, &address) ||
            address.kind != LG_BLOCK_DATA) {
            LG_PUSH(call->arena, settings, setting);
            options->overlay = apply_settings;
            options->overlay_context = settings;
            continue;
        }
        lg_data_value given = {lg_address_text(call->arena, &address), setting.name,
                               read_data_value(call, setting)};
        if (!given.value) {
            return false;
        }
        LG_PUSH(call->arena, &options->data_values, given);
    }
    return true;
}

bool cli_plan_options(cli_call *call, lg_plan_options *options) {
    *options = (lg_plan_options){.facts = cli_facts(call)};
    options->order.pipeline.no_grouping = cli_has(call, "no-grouping");
    return options->facts && read_flags(call, &options->flags) &&
           read_variables(call, &options->variables) && read_settings(call, options);
}
