<?php
// Run in the test site's folder: makes its database, and two users whose passwords are their names.
( new mysqli( 'localhost', 'root', '', '', 0, getenv( 'TEST_SOCKET' ) ) )->query( 'CREATE DATABASE wordpress' );

/** Replaces WordPress's own, which sends mail. */
function wp_new_blog_notification() {}

define( 'WP_INSTALLING', true );
require 'wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

wp_install( 'Golf club', 'admin', 'admin@example.com', false, '', 'admin' );
$author = wp_insert_user(
	array(
		'user_login' => 'author',
		'user_pass'  => 'author',
		'role'       => 'author',
	)
);
update_user_meta( $author, 'wp_persisted_preferences', array( 'core/edit-post' => array( 'welcomeGuide' => false ) ) );
// Avatars come from another site.
update_option( 'show_avatars', 0 );
