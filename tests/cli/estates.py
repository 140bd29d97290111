"""Small folders of terraform_data, each with a state, for the tests of pictures and comparisons."""

import json


def resource(name, *lines, version=2):
    """A block. Every stored object is of version 1, so by default it is replaced."""
    body = "".join(f"  {line}\n" for line in (f'triggers_replace = "{version}"', *lines))
    return f'resource "terraform_data" "{name}" {{\n{body}}}\n'


def after(*names):
    return f"depends_on = [{', '.join('terraform_data.' + name for name in names)}]"


CBD = "lifecycle { create_before_destroy = true }"


def stored(name, *dependencies, keys=(None,), module=None):
    attributes = {"id": name, "input": None, "output": None,
                  "triggers_replace": {"value": "1", "type": "string"}}
    instances = [{"schema_version": 0, "attributes": attributes,
                  "dependencies": [f"terraform_data.{other}" for other in dependencies],
                  **({} if key is None else {"index_key": key})} for key in keys]
    return {"mode": "managed", "type": "terraform_data", "name": name, "instances": instances,
            "provider": 'provider["example.com/builtin/terraform"]',
            **({"module": module} if module else {})}


def estate(blocks, objects=(), **other_files):
    state = {"version": 4, "terraform_version": "1.15.5", "serial": 1, "resources": list(objects)}
    return {"main.tf": "".join(blocks), "terraform.tfstate": json.dumps(state), **other_files}


# Three servers on a network that is create_before_destroy; all are replaced.
SERVERS = estate([resource("network", CBD), resource("server", "count = 3", after("network"))],
                 [stored("network"), stored("server", "network", keys=range(3))])

# The reference between a and b has been turned round, so each must be destroyed first.
TURNED_ROUND = estate([resource("a", after("b")), resource("b"), resource("c", after("a"))],
                      [stored("a"), stored("b", "a")])
