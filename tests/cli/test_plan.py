"""`lifegraph plan` and `lifegraph facts`, and the options that bear on planning."""

import json
import unittest

from harness import ROOT, CommandTest

FIXTURE = ROOT / "tests" / "fixtures" / "replace"
CHAIN = """
resource "terraform_data" "network" { triggers_replace = "%s" }
resource "terraform_data" "subnet" { triggers_replace = terraform_data.network.id }
resource "terraform_data" "record" { input = terraform_data.subnet.id }
"""
ZONES = """
data "example_zones" "all" {}
resource "example_subnet" "s" { for_each = toset(data.example_zones.all.names) }
"""


def state_of(*resources):
    """A state with an object for each (mode, type, name, attributes)."""
    return json.dumps({"version": 4, "serial": 1, "lineage": "l", "resources": [
        {"mode": mode, "type": kind, "name": name,
         "provider": 'provider["example.com/hashicorp/%s"]' % kind.split("_")[0],
         "instances": [{"attributes": attributes}]} for mode, kind, name, attributes in resources]})


class PlanningTest(CommandTest):
    def actions(self, *arguments, env=None):
        done = self.lifegraph("plan", *arguments, "--format", "json", env=env)
        return {item["address"]: item["action"] for item in json.loads(done.stdout)["objects"]
                if item["action"] != "none"}


class PlanTest(PlanningTest):
    def test_traces_replacements_to_the_edit_and_prints_no_value(self):
        self.write({"1/main.tf": CHAIN % "old-secret", "2/main.tf": CHAIN % "new-secret"})
        text = self.lifegraph("plan", ".").stdout
        self.assertIn("1 to update, 2 to replace.", text)
        self.assertIn("  replace terraform_data.network, by triggers_replace\n"
                      "    replace terraform_data.subnet, by triggers_replace\n", text)
        self.assertNotIn("secret", text)
        network, record, subnet = self.answer("plan", ".")["objects"]
        self.assertEqual((record["caused_by"], record["first_cause"]), (subnet["id"], network["id"]))
        self.assertEqual(network["replace_paths"], ["triggers_replace"])

    def test_a_folder_gives_the_actions_of_its_real_plan(self):
        state = FIXTURE / "terraform.tfstate"
        real = self.actions(FIXTURE / "terraform-destroy.tfplan")
        self.assertIn("terraform_data.server", real)
        self.assertEqual(self.actions(FIXTURE / "after", "--state", state, "-destroy"), real)

    def test_variables_in_order_of_precedence(self):
        self.write({"infra/main.tf": 'variable "n" {}\nresource "example_x" "a" { count = var.n }',
                    "infra/three.tfvars": "n = 3"})
        env = {"TF_VAR_n": "1"}
        self.assertEqual(len(self.actions("infra", env=env)), 1)
        self.write({"infra/terraform.tfvars": "n = 2"})
        self.assertEqual(len(self.actions("infra", env=env)), 2)
        self.assertEqual(len(self.actions("infra", "-var", "n=4", "-var-file=three.tfvars")), 3)
        self.assertEqual(len(self.actions("infra", "-var-file=infra/three.tfvars", "-var=n=4")), 4)

    def test_a_data_source_is_read_from_the_state_or_from_set(self):
        self.write({"main.tf": ZONES,
                    "s.json": state_of(("data", "example_zones", "all", {"names": ["a"]}))})
        self.assertIn("--set 'data.example_zones.all.ATTRIBUTE=VALUE'", self.refusal("plan", "."))
        self.assertEqual(self.actions(".", "--state", "s.json"), {'example_subnet.s["a"]': "create"})
        self.assertEqual(self.actions(".", "--state", "s.json", "--set",
                                      'data.example_zones.all.names=["b"]'),
                         {'example_subnet.s["b"]': "create"})

    def test_a_real_state_differs_only_in_what_a_schema_would_explain(self):
        self.write({"main.tf": """
            resource "example_group" "g" {
              port = "80"
              ids  = ["b", "a"]
              rule { from = 1 }
            }
            resource "terraform_data" "copy" { triggers_replace = example_group.g.ids }""",
            "terraform.tfstate": state_of(
                ("managed", "example_group", "g", {"id": "1", "port": 80, "ids": ["a", "b"],
                                                   "on": True, "rule": [{"from": 1, "to": 9}]}),
                ("managed", "terraform_data", "copy", {"id": "2", "triggers_replace": {
                    "value": ["a", "b"], "type": ["set", "string"]}}))})
        done = self.lifegraph("plan", ".")
        self.assertIn("no changes", done.stdout)
        self.assertIn("is not set keeps its value", done.stderr)

    def test_what_lifegraph_cannot_work_out_is_a_warning(self):
        self.write({"main.tf": 'variable "v" {}\nresource "example_x" "a" { size = var.v }',
                    "terraform.tfstate": state_of(("managed", "example_x", "a", {"size": 1}))})
        self.assertIn("assumed that size of example_x.a does not change",
                      self.lifegraph("plan", ".").stderr)

    def test_a_refusal_is_a_finding(self):
        self.write({"1/main.tf": CHAIN % 1, "2/main.tf": CHAIN % 2})
        answer = self.answer("plan", ".", "--set", "terraform_data.subnet.prevent_destroy=true",
                             status=1)
        self.assertEqual(answer["result"], "refused")
        self.assertIn("terraform_data.subnet has prevent_destroy", answer["refusals"][0]["message"])

    def test_terraform_targets_the_deposed_objects_of_dependents(self):
        state = json.loads(state_of(*(("managed", "terraform_data", name, {"id": name})
                                      for name in ("network", "subnet"))))
        state["resources"][1]["instances"][0]["dependencies"] = ["terraform_data.network"]
        for resource in state["resources"]:
            resource["instances"].append({"attributes": {"id": "old"}, "deposed": "00000001"})
        self.write({"a/main.tf": CHAIN % 1, "a/terraform.tfstate": json.dumps(state)})
        for semantics, blocks in ("terraform", ["network", "subnet"]), ("opentofu", ["network"]):
            answer = self.answer("order", "a", "-target=terraform_data.network", "--semantics", semantics,
                                 status=None)
            self.assertEqual([node["address"] for node in answer["nodes"] if node.get("deposed")],
                             [f"terraform_data.{name}" for name in blocks])

    def test_bad_requests(self):
        self.write({"a/main.tf": CHAIN % 1, "b/1/main.tf": CHAIN % 1, "b/1/args": "-tagret=x",
                    "c/main.tf": 'resource "example_x" "a" { count = 1e9 }',
                    "d/1/main.tf": CHAIN % 1, "d/3/main.tf": CHAIN % 1,
                    "e/main.tf": "locals { n = 1e999 * 1e999 }"})
        self.assertIn("quotes off a key", self.refusal("plan", "a", "-target=example_x.a[k]"))
        self.assertIn("OpenTofu's", self.refusal("plan", "a", "-exclude=example_x.a"))
        self.assertIn("bad argument: -tagret", self.refusal("plan", "b"))
        self.assertIn("limit of 2000000 instances", self.refusal("plan", "c"))
        self.assertIn("d/2 is missing", self.refusal("plan", "d"))
        self.assertIn("past the limit", self.refusal("plan", "e"))
        self.assertIn("names no instance", self.lifegraph("plan", "a", "-replace=x_y.z").stderr)


class FactsTest(PlanningTest):
    SCHEMA = {"format_version": "1.0", "provider_schemas": {"example.com/a/example": {
        "resource_schemas": {"example_x": {"block": {"attributes": {
            "arn": {"type": "string", "computed": True},
            "ports": {"type": ["set", "number"], "computed": True},
            "name": {"type": "string", "required": True}}}}}}}}

    def test_learns_from_a_schema_and_from_both_forms_of_plan(self):
        self.write({"schema.json": json.dumps(self.SCHEMA)})
        for plan in ("terraform-replace.tfplan", "terraform-replace.json"):
            own, built_in = self.answer("facts", "schema.json", FIXTURE / plan)["types"]
            self.assertEqual((own["computed"], own["not_text"], own["sets"]),
                             (["arn"], ["ports"], ["ports"]))
            self.assertEqual(built_in["forces_replacement"], ["triggers_replace"])

    def test_what_is_learned_can_be_planned_with(self):
        reader = '\nresource "terraform_data" "b" { input = example_x.a.%s }'
        self.write({"schema.json": json.dumps(self.SCHEMA),
                    "1/main.tf": 'resource "example_x" "a" {}' + reader % "id",
                    "2/main.tf": 'resource "example_x" "a" {}' + reader % "arn"})
        self.lifegraph("facts", "schema.json", FIXTURE / "terraform-replace.tfplan", "-o", "f.hcl")
        self.assertEqual(self.actions("."), {})
        self.assertEqual(self.actions(".", "--facts", "f.hcl"), {"terraform_data.b": "update"})

    def test_bad_files(self):
        self.write({"main.tf": CHAIN % 1, "new.hcl": "format_version = 2\nnovelty {}",
                    "slip.hcl": 'format_version = 1\ntype "x" {\n  computd = []\n}'})
        self.assertIn("format_version 1", self.refusal("plan", ".", "--facts", "new.hcl"))
        self.assertRegex(self.refusal("plan", ".", "--facts", "slip.hcl"), "(?s)slip.hcl:3.*computed")
        self.assertIn("providers schema", self.refusal("facts", "main.tf"))


if __name__ == "__main__":
    unittest.main()
