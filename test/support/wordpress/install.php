<?php
// Run in the test site's folder: makes its database, and users whose passwords are their logins.
( new mysqli( 'localhost', 'root', '', '', 0, getenv( 'TEST_SOCKET' ) ) )->query( 'CREATE DATABASE wordpress' );

/** Replaces WordPress's own, which sends mail. */
function wp_new_blog_notification() {}

define( 'WP_INSTALLING', true );
require 'wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

wp_install( 'Golf club', 'admin', 'admin@example.com', false, '', 'admin' );
$roles = array(
	'editor' => 'editor',
	'author' => 'author',
	'ann'    => 'subscriber',
	'bob'    => 'subscriber',
);
foreach ( $roles as $login => $role ) {
	$user = wp_insert_user(
		array(
			'user_login'   => $login,
			'user_pass'    => $login,
			'user_email'   => "$login@example.com",
			'display_name' => ucfirst( $login ),
			'role'         => $role,
		)
	);
	update_user_meta( $user, 'wp_persisted_preferences', array( 'core/edit-post' => array( 'welcomeGuide' => false ) ) );
}
// Avatars come from another site.
update_option( 'show_avatars', 0 );
