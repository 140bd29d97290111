# A type of the hetznercloud/hcloud provider.
format_version = 1

type "hcloud_server" {
  forces_replacement = ["image", "location", "ssh_keys", "user_data"]
  updates_in_place   = ["labels", "name", "server_type"]
  computed           = ["ipv4_address", "location"]
}
