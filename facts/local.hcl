# hashicorp/local 2.9
format_version = 1

type "local_file" {
  forces_replacement = ["*"]
  arguments = [
    "content", "content_base64", "directory_permission", "file_permission", "filename",
    "sensitive_content", "source",
  ]
  computed = [
    "content_base64sha256", "content_base64sha512", "content_md5", "content_sha1", "content_sha256",
    "content_sha512", "id",
  ]
  defaults = { directory_permission = "0777", file_permission = "0777" }
}

type "local_sensitive_file" {
  forces_replacement = ["*"]
  arguments = [
    "content", "content_base64", "directory_permission", "file_permission", "filename", "source",
  ]
  computed = [
    "content_base64sha256", "content_base64sha512", "content_md5", "content_sha1", "content_sha256",
    "content_sha512", "id",
  ]
  defaults = { directory_permission = "0700", file_permission = "0700" }
}
