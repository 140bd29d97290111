format_version = 1
description    = "Several unrelated blocks are updated, each with many instances and one output."

step {
  resource "terraform_data" "a" {
    count = 10
    input = var.release
  }
  resource "terraform_data" "b" {
    count = 10
    input = var.release
  }
  resource "terraform_data" "c" {
    count = 10
    input = var.release
  }
  resource "terraform_data" "d" {
    count = 10
    input = var.release
  }
  resource "terraform_data" "e" {
    count = 10
    input = var.release
  }
  resource "terraform_data" "f" {
    count = 10
    input = var.release
  }
  resource "terraform_data" "g" {
    count = 10
    input = var.release
  }
  resource "terraform_data" "h" {
    count = 10
    input = var.release
  }
  output "a" { value = terraform_data.a[*].output }
  output "b" { value = terraform_data.b[*].output }
  output "c" { value = terraform_data.c[*].output }
  output "d" { value = terraform_data.d[*].output }
  output "e" { value = terraform_data.e[*].output }
  output "f" { value = terraform_data.f[*].output }
  output "g" { value = terraform_data.g[*].output }
  output "h" { value = terraform_data.h[*].output }
  variables = { release = 1 }
}

step { variables = { release = 2 } }
